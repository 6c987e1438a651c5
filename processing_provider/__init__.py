"""The Processing provider. An algorithm declares, reads, calls one workflow, and presents its result.

`provider` lists the algorithms, `groups` orders them in the toolbox, and `chains` adds the ready-made models. Each
algorithm is one file in its subject's folder, and subclasses `algorithm.Algorithm`:

- `declare` uses `parameters`, `table_options` and `learning_inputs`;
- `read` takes its values from `inputs.Inputs`;
- `execute` writes through `outputs.Outputs`, which relies on `destinations`, `collisions` and `loading`.
"""
