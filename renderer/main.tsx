import { connectHost } from './host/connect';

void connectHost()
  .project()
  .then(({ name }) => {
    document.title = `${name} - Parlour`;
  });
