import { Global, Module } from '@nestjs/common';
import { Admissions } from './admissions';
import { ContactResolver, ContactsResolver } from './contacts.resolver';
import { Homes } from './homes';
import { Privacy } from './privacy';
import { VisibilityCommandHandler } from './visibility-command';
import { VISIBILITY_RESOLVERS } from './visibility.resolver';

@Global()
@Module({
  providers: [
    Homes,
    Privacy,
    Admissions,
    VisibilityCommandHandler,
    ContactsResolver,
    ContactResolver,
    ...VISIBILITY_RESOLVERS,
  ],
  exports: [Privacy, Admissions],
})
export class PrivacyModule {}
