/** What `user/library.ts` prints. */
export const LIBRARY_OUTPUT = `find 11
sight 2
crowd 7
maze 11
hunt 3
sweeper true
Game Board
S . E${' '}
one error class true
`;
