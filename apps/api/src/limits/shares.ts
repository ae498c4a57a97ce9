// What one person or one address may take, well above what a hall of forty phones does. docs/limits.md lists them.

// Each person, or each address for those who are signed out.
export const COMMANDS_A_MINUTE = 4_000;
export const DEAR_WORK_A_MINUTE = 300;
export const UPLOAD_BYTES_A_PERSON = 48_000_000;

// Each address.
export const REQUESTS_A_MINUTE = 20_000;
export const NEWCOMERS_AN_HOUR = 1_000;
export const OPEN_REQUESTS_AN_ADDRESS = 400;
export const SOCKETS_AN_ADDRESS = 2_000;
export const SUBSCRIPTIONS_AN_ADDRESS = 5_000;
