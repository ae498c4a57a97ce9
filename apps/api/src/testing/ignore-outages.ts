import { Heartbeat } from '../outages/heartbeat';

/** A busy machine can stall for long enough to count as an outage, and each open deadline then gains an event. */
export function ignoreOutages(server) {
  return jest.spyOn(server.running.get(Heartbeat), 'outages').mockResolvedValue([]);
}
