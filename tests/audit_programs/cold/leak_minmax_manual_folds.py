import numpy as np
from sklearn.datasets import make_classification
from sklearn.model_selection import KFold
from sklearn.neighbors import KNeighborsClassifier

X, y = make_classification(n_samples=300, n_features=8)
X = (X - X.min(axis=0)) / (X.max(axis=0) - X.min(axis=0))  # leak
accs = []
for tr, va in KFold(n_splits=4, shuffle=True).split(X):
    m = KNeighborsClassifier().fit(X[tr], y[tr])
    accs.append(np.mean(m.predict(X[va]) == y[va]))
print(np.mean(accs))
