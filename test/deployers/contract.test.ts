import { describe, expect, test } from '@jest/globals';
import { DEPLOYERS } from '../../src/deployers/deployers.js';
import { chart } from '../support/samples.js';
import { expand, imageOf } from './expansion.js';
import { application, gitRepository, localRelease, ownSource, yaml } from './objects.js';

// A new deployer needs a sample here: files that deploy the chart in `path` to the namespace `shop` with these values.
const SAMPLES = {
  Flux: (path, values) => ({
    'deploy/wiki.yaml': yaml(gitRepository('flux-system'), localRelease({ values }, { chart: path })),
  }),
  'Argo CD': (path, values) => ({
    'deploy/wiki.yaml': yaml(
      application('wiki', { source: ownSource(path, { helm: { valuesObject: values } }) }),
    ),
  }),
};

const deployed = ({ targets }) => targets.filter(({ deployedBy }) => deployedBy);

describe.each(DEPLOYERS.map((deployer) => [deployer.name, deployer]))('%s', (name, deployer) => {
  const sample = (path) => SAMPLES[name](path, { image: { tag: '2.0' } });
  const repository = (path = 'charts/wiki') => ({ ...chart('charts/wiki'), ...sample(path) });

  test('deploys a chart with its values and namespace, in place of the bare chart', async () => {
    const expansion = await expand(repository());
    const [target, ...others] = deployed(expansion);
    const object = await expansion.object(target.id);
    expect([imageOf(object), object.namespace, others]).toEqual(['shop:2.0', 'shop', []]);
    expect(expansion.ids).not.toContain('charts/wiki');
  });

  test('says which files shape the release, and where its values can be written', async () => {
    const [{ deployedBy }] = deployed(await expand(repository()));
    expect(deployedBy.files).toEqual(expect.arrayContaining(Object.keys(sample('charts/wiki'))));
    expect(deployedBy.valuesFields.length).toBeGreaterThan(0);
  });

  test.each(['charts/missing', '../outside'])(
    'gives a target that fails with a reason for the path %s',
    async (path) => {
      const expansion = await expand(repository(path));
      const { failures } = await expansion.render(deployed(expansion)[0].id);
      expect(failures).toMatchObject([{ message: expect.stringContaining(path) }]);
    },
  );

  test('knows its own files from their text, and no others', () => {
    expect(Object.values(sample('charts/wiki')).some(deployer.mayOwn)).toBe(true);
    expect(Object.values(chart('charts/wiki')).some(deployer.mayOwn)).toBe(false);
  });

  test.each(Object.keys(deployer.kinds))(
    'answers a %s with no spec without an exception',
    async (groupKind) => {
      const [group, kind] = groupKind.split('/');
      const bare = { apiVersion: `${group}/v1`, kind, metadata: { name: 'bare' } };
      const targets = deployed(await expand({ 'deploy/bare.yaml': yaml(bare) }));
      expect(targets.filter(({ recipe }) => recipe.type !== 'opaque')).toEqual([]);
    },
  );
});
