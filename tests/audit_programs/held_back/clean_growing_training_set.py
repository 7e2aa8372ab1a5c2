import numpy as np
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
for size in (40, 80, 120):
    scaler = StandardScaler().fit(X_train[:size])
    model = SVC().fit(scaler.transform(X_train[:size]), y_train[:size])
    print(size, model.score(scaler.transform(X_test), y_test))
final = make_pipeline(StandardScaler(), SVC()).fit(
    np.vstack([X_train, X_test]), np.r_[y_train, y_test]
)
print(final.predict(X_test[:3]))
