from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X, y = load_diabetes(return_X_y=True, as_frame=True)
X_rest, X_test, y_rest, y_test = train_test_split(X, y)
X_train, X_valid, y_train, y_valid = train_test_split(X_rest, y_rest)
scores = {}
for alpha in [0.1, 10, 100]:
    model = make_pipeline(StandardScaler(), Ridge(alpha)).fit(X_train, y_train)
    scores[alpha] = model.score(X_valid, y_valid)
model = make_pipeline(StandardScaler(), Ridge(max(scores, key=scores.get))).fit(X_rest, y_rest)
print(model.score(X_test, y_test))
model.fit(X, y)
