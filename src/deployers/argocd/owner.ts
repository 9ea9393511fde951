// Who owns the objects that Argo CD deploys, and when it deletes them.
import { keyOf, refOf, type Deploying, type Owner, type Suspension } from '../../kubernetes/index.js';
import type { DeployedBy } from '../../render/index.js';
import { stringsAt, type Json } from '../../yaml/index.js';
import { Application, ApplicationSet, SKIP_RECONCILE } from './schemas.js';

const ARGO_FINALIZER = 'resources-finalizer.argocd.argoproj.io';

/** Argo CD runs `helm template`, which sees no cluster. It forces only the objects whose annotations ask for it. */
export function describeApplication(deployedBy: DeployedBy): Deploying {
  const { source, sources } = Application.read({ ...deployedBy.object, ...deployedBy.generated }).spec;
  const appliesCrdFolder = [source, ...sources].every((each) => !each?.helm.skipCrds);
  return {
    owner: applicationOwner(deployedBy),
    answersLookup: false,
    onRefusal: 'fail',
    appliesCrdFolder,
    suspension: suspensionOf(deployedBy),
  };
}

/** An annotation outlasts a parent's self-healing, which would switch `automated` on again. */
function suspensionOf({ object, generated }: DeployedBy): Suspension | undefined {
  const { automated } = Application.read({ ...object, ...generated }).spec.syncPolicy;
  if (!automated || automated.enabled === false) return undefined;
  const application = { ...refOf(generated ?? object), apiVersion: object.apiVersion };
  const skip = {
    object: application,
    suspend: { metadata: { annotations: { [SKIP_RECONCILE]: 'true' } } },
    resume: { metadata: { annotations: { [SKIP_RECONCILE]: null, 'argocd.argoproj.io/refresh': 'normal' } } },
  };
  if (!generated) return { tool: 'Argo CD', object: application, patches: [skip] };

  // An ApplicationSet removes the annotations that it is not told to preserve.
  const preserved = stringsAt(object.body, 'spec', 'preservedFields', 'annotations');
  const preserving = (annotations: string[] | null): Json => ({ spec: { preservedFields: { annotations } } });
  const isDeclared = preserved.length > 0;
  const preserve = {
    object,
    suspend: preserving([...preserved, SKIP_RECONCILE]),
    resume: preserving(isDeclared ? preserved : null),
  };
  return {
    tool: 'Argo CD',
    object: application,
    patches: [preserve, skip],
    resetFrom: isDeclared ? object : undefined,
  };
}

function applicationOwner({ object, generated }: DeployedBy): Owner {
  const { metadata, spec } = Application.read({ ...object, ...generated });
  const { automated, syncOptions } = spec.syncPolicy;
  const common = {
    type: 'application',
    id: keyOf(generated ?? object),
    object,
    automatedPrune: automated?.prune === true && automated.enabled !== false,
    allowEmpty: automated?.allowEmpty === true,
    syncOptions,
    clusterName: spec.destination.name === 'in-cluster' ? undefined : spec.destination.name || undefined,
  } as const;
  if (!generated) return { ...common, cascades: hasFinalizer(metadata.finalizers) };

  const set = ApplicationSet.read(object);
  const { finalizers } = metadata;
  const { preserveResourcesOnDeletion, applicationsSync } = set.spec.syncPolicy;
  const deletes = applicationsSync !== 'create-only' && applicationsSync !== 'create-update';
  return {
    ...common,
    cascades: finalizers.length > 0 ? hasFinalizer(finalizers) : preserveResourcesOnDeletion !== true,
    generated: {
      application: generated,
      deletedWhenDropped: deletes,
      deletedWithSet: deletes || !hasFinalizer(set.metadata.finalizers),
    },
  };
}

function hasFinalizer(finalizers: readonly string[]): boolean {
  return finalizers.some((name) => name.split('/')[0] === ARGO_FINALIZER);
}
