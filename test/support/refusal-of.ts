export { expectRefusal as refusalOf } from '../../features/support/expect';
