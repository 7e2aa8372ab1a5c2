import category_encoders as ce
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("sacramento")
X_train, X_test, y_train, y_test = train_test_split(df[["zip", "type", "sqft"]], df["price"])
encoder = ce.TargetEncoder(cols=["zip", "type"])
encoded = encoder.fit_transform(X_train, y_train)
print(Ridge().fit(encoded, y_train).score(encoder.transform(X_test), y_test))
