import numpy as np
from sklearn.linear_model import Ridge

rng = np.random.default_rng()
X = rng.normal(5, 2, size=(300, 4))
y = X @ [1, 2, 0, -1] + rng.normal(size=300)
X = (X - X.mean(axis=0)) / X.std(axis=0)  # leak
order = rng.permutation(300)
train, test = order[:240], order[240:]
print(Ridge().fit(X[train], y[train]).score(X[test], y[test]))
