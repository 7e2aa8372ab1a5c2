import numpy as np
from sklearn.datasets import load_wine
from sklearn.metrics import accuracy_score
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC

X, y = load_wine(return_X_y=True)
predictions = np.zeros(len(y))
for train, valid in StratifiedKFold(5, shuffle=True).split(X, y):
    mean, std = X[train].mean(axis=0), X[train].std(axis=0)
    model = SVC().fit((X[train] - mean) / std, y[train])
    predictions[valid] = model.predict((X[valid] - mean) / std)
print(accuracy_score(y, predictions))
