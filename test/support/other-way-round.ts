// Kept for specs that participants have edited, which import it from here.

export { otherWayRound } from '../../features/support/pipes/other-way-round';
