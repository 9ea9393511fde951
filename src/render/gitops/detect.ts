const FLUX = /apiVersion["']?\s*:\s*["']?[\w.]*\bfluxcd\.(?:controlplane\.)?io\//;
const ARGO = /apiVersion["']?\s*:\s*["']?argoproj\.io\//;
const APPLICATION = /kind["']?\s*:\s*["']?Application(?:Set)?\b/;

/** Whether a file may hold a Flux or Argo CD object. It runs on every YAML file, so it only sniffs. */
export function mayDeploy(text: string): boolean {
  return (
    (text.includes('fluxcd.') && FLUX.test(text)) ||
    (text.includes('argoproj.io/') && ARGO.test(text) && APPLICATION.test(text))
  );
}
