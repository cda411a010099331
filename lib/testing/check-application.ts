import { Application } from '../app/application.js';
import { checkInstance } from '../core/usable.js';

export function checkApplication(app: Application): Application {
  return checkInstance('The application', app, Application, 'an Application');
}
