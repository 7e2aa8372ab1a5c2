from sklearn.compose import ColumnTransformer
from sklearn.impute import KNNImputer
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from splitfirst import load

df = load("penguins").dropna(subset=["sex"])
prepare = ColumnTransformer(
    [
        ("n", make_pipeline(KNNImputer(), StandardScaler()), ["bill_length_mm", "body_mass_g"]),
        ("c", OneHotEncoder(), ["island"]),
    ]
)
X = prepare.fit_transform(df)  # leak
search = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [3, 7]})
search.fit(X, df["sex"])
print(search.best_score_)
