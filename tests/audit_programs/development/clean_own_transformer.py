from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline

from splitfirst import load


class Centre(TransformerMixin, BaseEstimator):
    def __init__(self):
        super().__init__()

    def fit(self, X, y=None):
        self.means_ = X.mean()
        return self

    def transform(self, X):
        return X - self.means_


df = load("concrete")
oldest = 100
df = df.query("age < @oldest")
X_train, X_test, y_train, y_test = train_test_split(df.iloc[:, :-1], df.iloc[:, -1])
print(make_pipeline(Centre(), Ridge()).fit(X_train, y_train).score(X_test, y_test))
