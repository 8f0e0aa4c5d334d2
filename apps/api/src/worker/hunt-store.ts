import { Refusal, refusal } from '../http/problem.ts';
import type { HuntStore } from '../routes/hunts.ts';
import { type HuntObject, noSuchHunt, type Outcome } from './hunt-object.ts';

const SAFE_TO_REPEAT = 'The hunt did not answer. Send the request again: it will not count twice.';

const NOT_STARTED =
  'The new hunt did not answer. Sending the request again starts another one. If this one was stored, it will expire.';

const OVERLOADED = 'The hunt has more requests than it can answer, and retrying adds to them. Come back in a minute.';

/** The reply to a call. `ifUnanswered` is the advice for when the object fails, as it does at every deployment. */
async function settle<Reply>(call: Promise<Outcome<Reply>>, ifUnanswered = SAFE_TO_REPEAT): Promise<Reply> {
  const outcome = await call.catch((error) => {
    console.error(error);
    throw error?.overloaded ? refusal(503, 'overloaded', OVERLOADED) : refusal(503, 'unavailable', ifUnanswered);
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
    create: (setup) => settle(namespace.get(namespace.newUniqueId()).create(setup), NOT_STARTED),
    view: (id) => settle(huntAt(id).view()),
    dig: (id, point) => settle(huntAt(id).dig(point)),
    hint: (id) => settle(huntAt(id).hint()),
  };
}
