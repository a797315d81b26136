// Kept for specs that participants have edited, which import them from here.
export { showDirection, showTurn } from '../../features/support/pipes/maze-words';
export { numbered } from './numbered';
