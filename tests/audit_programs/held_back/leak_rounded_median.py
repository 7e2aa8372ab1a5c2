from sklearn.model_selection import cross_validate
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("penguins")
usual = int(df.body_mass_g.median())  # leak
df.loc[df.body_mass_g.isnull(), "body_mass_g"] = usual
X = df[["body_mass_g", "year"]]
print(cross_validate(DecisionTreeClassifier(), X, df.species, cv=4)["test_score"])
