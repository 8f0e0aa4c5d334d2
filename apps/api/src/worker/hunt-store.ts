import { Refusal, refusal } from '../http/problem.ts';
import type { HuntStore } from '../routes/hunts.ts';
import { type HuntObject, noSuchHunt, type Outcome } from './hunt-object.ts';

async function settle<Reply>(call: Promise<Outcome<Reply>>): Promise<Reply> {
  const outcome = await call.catch((error) => {
    // An object restarts at every deployment, and may when it is moved or overloaded.
    console.error(error);
    throw refusal(503, 'unavailable', 'The hunt did not answer. Send the request again: it will not count twice.');
  });
  if ('problem' in outcome) throw new Refusal(outcome.problem);
  return outcome.reply;
}

/** Hunts kept one to a Durable Object. */
export function durableHunts(namespace: DurableObjectNamespace<HuntObject>): HuntStore {
  // The runtime's ids are random and signed, so a made-up one is turned away here, before any object wakes for it.
  function huntAt(id: string): DurableObjectStub<HuntObject> {
    try {
      return namespace.get(namespace.idFromString(id));
    } catch {
      throw noSuchHunt();
    }
  }
  return {
    create: (setup) => settle(namespace.get(namespace.newUniqueId()).create(setup)),
    view: (id) => settle(huntAt(id).view()),
    dig: (id, point) => settle(huntAt(id).dig(point)),
    hint: (id) => settle(huntAt(id).hint()),
  };
}
