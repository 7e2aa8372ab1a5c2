from sklearn.impute import SimpleImputer
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("penguins")
X = df[["bill_length_mm", "body_mass_g"]]
X_train, X_test = train_test_split(X, random_state=3)
imputer = SimpleImputer().fit(X)  # leak
X_train, X_test = imputer.transform(X_train), imputer.transform(X_test)
