from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

from splitfirst import load


def prepare(table):
    table = table.copy()
    for column in ["cement", "water", "age"]:
        low, high = table[column].min(), table[column].max()  # leak
        table[column] = (table[column] - low) / (high - low)
    return table


def main():
    df = prepare(load("concrete"))
    X, y = df.iloc[:, :-1].values, df.iloc[:, -1].values
    for train, valid in KFold(5, shuffle=True).split(X):
        print(Ridge().fit(X[train], y[train]).score(X[valid], y[valid]))


if __name__ == "__main__":
    main()
