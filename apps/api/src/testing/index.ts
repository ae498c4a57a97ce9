export { Client } from './client';
export { eventually } from './eventually';
export { gameMutation, startFriendly } from './friendly';
