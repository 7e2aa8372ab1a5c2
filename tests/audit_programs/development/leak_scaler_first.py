from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

X, y = load_breast_cancer(return_X_y=True)
X = StandardScaler().fit_transform(X)  # leak
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
