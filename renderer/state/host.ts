import { connectHost } from '../host/connect';

export const host = connectHost();
