// Argo CD: Applications and ApplicationSets.
import type { Deployer } from '../deployer.js';
import { applicationSetRequests, resolveApplicationSet } from './application-set.js';
import { applicationRequests, resolveApplication } from './application.js';

const API_VERSION = /apiVersion["']?\s*:\s*["']?argoproj\.io\//;
const APPLICATION = /kind["']?\s*:\s*["']?Application(?:Set)?\b/;

export const argoCd: Deployer = {
  name: 'Argo CD',
  mayOwn: (text) => text.includes('argoproj.io/') && API_VERSION.test(text) && APPLICATION.test(text),
  kinds: {
    'argoproj.io/Application': { resolve: resolveApplication, paths: applicationRequests },
    'argoproj.io/ApplicationSet': { resolve: resolveApplicationSet, paths: applicationSetRequests },
  },
};
