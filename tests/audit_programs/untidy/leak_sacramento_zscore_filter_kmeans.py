import logging
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.cluster import KMeans
from sklearn.linear_model import HuberRegressor, LinearRegression
from sklearn.metrics import mean_absolute_percentage_error as mape
from sklearn.model_selection import ShuffleSplit

from splitfirst import load

logging.basicConfig(level=logging.INFO, format="%(message)s")
log = logging.getLogger("집값")


@dataclass
class Config:
    n_zone: int = 8
    z_limit: float = 2.5
    seed: int = 0


def read():
    return load("sacramento").drop_duplicates()


def drop_outliers(df, cfg):
    z = np.abs(stats.zscore(df[["sqft", "baths"]].to_numpy(float)))  # leak
    out = df[(z < cfg.z_limit).all(axis=1)]
    log.info("이상치 %d 건 제거", len(df) - len(out))
    return out.reset_index(drop=True)


def add_zone(df, cfg):
    # 비지도라서 정답은 안 본다
    km = KMeans(cfg.n_zone, n_init=1, random_state=cfg.seed)
    zone = km.fit_predict(df[["latitude", "longitude"]])  # leak
    return df.assign(zone=zone.astype(str))


def to_matrix(df):
    X = pd.get_dummies(df[["beds", "baths", "type", "zone"]], drop_first=True, dtype=float)
    X["log_sqft"] = np.log(df.sqft)
    return X, np.log(df.price)


def main(cfg):
    X, y = read().pipe(drop_outliers, cfg).pipe(add_zone, cfg).pipe(to_matrix)
    tr, te = next(ShuffleSplit(1, test_size=0.25, random_state=cfg.seed).split(X))
    for model in (LinearRegression(), HuberRegressor(max_iter=300)):
        model.fit(X.iloc[tr], y.iloc[tr])
        err = mape(np.exp(y.iloc[te]), np.exp(model.predict(X.iloc[te])))
        log.info("%s MAPE %.3f", type(model).__name__, err)


if __name__ == "__main__":
    main(Config())
