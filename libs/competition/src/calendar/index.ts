export type { Appointment, Attendance } from './attendance';
export { attendanceIsDue, isUnplayed } from './keeping-dates';
