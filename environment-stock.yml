# The oldest QGIS that MineRisk supports, as it is installed: NumPy 1.26 and no XGBoost. `make test-stock` uses it.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - qgis=3.40
  - numpy=1.26
  - jinja2
  - matplotlib-base
  - scipy
  - shapely=2.0
  - pip
  - pip:
      - numpy<2
      - hatchling>=1.27,<2
      - hypothesis>=6.100,<7
      - pyagrum>=3.3,<4
      - pytest>=9,<10
      - pytest-qgis>=5,<6
      - pytest-xdist>=3.9,<4
      - scikit-image>=0.24,<1
      - scikit-learn>=1.6,<2
