import numpy as np
from sklearn.datasets import make_classification
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier

X, y = make_classification(n_samples=300, weights=[0.9], random_state=0)
rare = np.where(y == 1)[0]
X = np.concatenate([X, np.repeat(X[rare], 5, axis=0)])  # leak
y = np.concatenate([y, np.repeat(y[rare], 5)])
print(cross_val_score(KNeighborsClassifier(), X, y, scoring="f1").mean())
