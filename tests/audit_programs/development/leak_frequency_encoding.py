import statsmodels.api as sm
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

from splitfirst import load

df = load("sacramento")
df["city_size"] = df["city"].map(df["city"].value_counts())  # leak
train, test = train_test_split(df)
model = sm.OLS(train["price"], sm.add_constant(train[["city_size", "sqft"]])).fit()
print(r2_score(test["price"], model.predict(sm.add_constant(test[["city_size", "sqft"]]))))
