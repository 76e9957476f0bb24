// The operations on a directory. Each takes an open home first and gives plain data; the library offers all as methods.
export { resume } from './alerts.js';
export { getBatch, listBatches } from './batch-log.js';
export { branches } from './branches.js';
export { correct, undoCorrection } from './corrections.js';
export { add, lists, plan } from './lists.js';
export {
  addRequest,
  answerRequest,
  approveRequest,
  checkRequest,
  declineRequests,
  getRequest,
  listRequests,
  unknownRequestIds,
} from './owners.js';
export { get } from './record-details.js';
export { changes, counts, cursor, records, search } from './records.js';
export { decide, decideHeld, heldGroups, questions, undoDecision, undoHeld } from './review.js';
export { remove } from './rows.js';
export { status } from './status.js';
export { liftSite, listStops, previewStop, stopSite } from './stops.js';
