/** There is no room for more work just now. It is no refusal: nothing was decided, and the same command may be sent again. */
export class Overloaded extends Error {
  constructor() {
    super('The server is too busy just now. Try again in a moment.');
  }
}
