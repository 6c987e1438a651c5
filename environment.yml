# The development environment. scripts/with-qgis builds it, and builds it anew when this file changes.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - qgis=3.44
  - jinja2
  - matplotlib-base
  - scipy
  - shapely>=2
  - pip
  - pip:
      - bandit>=1.8,<2
      - hatchling>=1.27,<2
      - hypothesis>=6.100,<7
      - import-linter>=2.1,<3
      - mypy~=2.5.0
      - pyagrum>=3.3,<4
      - pytest>=9,<10
      - pytest-qgis>=5,<6
      - scikit-image>=0.24,<1
      - scikit-learn>=1.6,<2
      - ruff~=0.17.8
      - xgboost-cpu>=3,<4
