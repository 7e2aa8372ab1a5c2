import matplotlib.pyplot as plt
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from splitfirst import load

df = load("penguins").dropna()
print(df.describe(), df["sex"].mode(), df.groupby("species")["body_mass_g"].mean())
columns = ["bill_length_mm", "bill_depth_mm", "body_mass_g"]
df["z"] = (df["body_mass_g"] - df["body_mass_g"].mean()) / df["body_mass_g"].std()
df[["pc1", "pc2"]] = PCA(2).fit_transform(StandardScaler().fit_transform(df[columns]))
plt.scatter(df["pc1"], df["pc2"], c=df["z"])
plt.show()
X_train, X_test, y_train, y_test = train_test_split(df[columns], df["species"])
print(DecisionTreeClassifier().fit(X_train, y_train).score(X_test, y_test))
