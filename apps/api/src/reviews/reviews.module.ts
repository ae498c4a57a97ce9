import { Global, Module } from '@nestjs/common';
import { AccuracyResolver } from './accuracy.resolver';
import { Backlog } from './backlog';
import { Contests } from './contests';
import { FairPlay } from './fair-play';
import { ReviewJobs } from './review-jobs';
import { ReviewResolver } from './review.resolver';
import { Lulls } from './lulls';
import { Reviewer } from './reviewer';
import { Reviews } from './reviews';
import { SolverResolver } from './solver.resolver';

@Global()
@Module({
  providers: [
    AccuracyResolver,
    Backlog,
    Contests,
    FairPlay,
    Lulls,
    Reviewer,
    ReviewJobs,
    ReviewResolver,
    Reviews,
    SolverResolver,
  ],
  exports: [FairPlay],
})
export class ReviewsModule {}
