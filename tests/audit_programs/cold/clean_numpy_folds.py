import numpy as np
from sklearn.datasets import make_classification
from sklearn.neighbors import KNeighborsClassifier

X, y = make_classification(n_samples=300, n_features=8)
order = np.random.permutation(len(X))
X, y = X[order], y[order]
for k in range(3):
    va = np.arange(len(X)) % 3 == k
    mu, sd = X[~va].mean(0), X[~va].std(0)
    m = KNeighborsClassifier().fit((X[~va] - mu) / sd, y[~va])
    print(np.mean(m.predict((X[va] - mu) / sd) == y[va]))
