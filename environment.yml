# The development environment. scripts/with-qgis builds it, and builds it anew when this file changes.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - qgis=3.44
  - jinja2
  - matplotlib-base
  - scipy
  - shapely>=2
  - pip
  - pip:
      - bandit>=1.9,<2
      - hatchling>=1.33,<2
      - hypothesis>=6.179,<7
      - import-linter>=2.18,<3
      - mypy~=2.5.0
      - pyagrum>=3.3,<4
      - pytest>=9.2,<10
      - pytest-qgis>=5,<6
      - pytest-xdist>=3.9,<4
      - scikit-image>=0.26,<1
      - scikit-learn>=1.10,<2
      - ruff~=0.17.9
      - xgboost-cpu>=3.4,<4
