# conda env create -f environment.yml && conda activate splitfirst && splitfirst lab
name: splitfirst
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - category_encoders>=2.6.4
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jupyterlab>=4.4
  - jupytext>=1.16
  - matplotlib-base>=3.9,<3.13
  - pandas>=2.2.2
  - scikit-learn>=1.5.2
  - seaborn>=0.13.2
  - statsmodels>=0.14.4
  - pip
  - pip:
      # This folder, and with it whatever pyproject.toml lists that is not above.
      - .
