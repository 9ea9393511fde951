- id: rwo-guard
  name: rwo-guard
  description: Stops a commit that would hang a rollout on a ReadWriteOnce claim.
  entry: rwo-guard check --base HEAD
  language: node
  pass_filenames: false
  always_run: true
