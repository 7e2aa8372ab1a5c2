import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from scipy.sparse import hstack

문자 = [
    ("무료 쿠폰 지금 클릭", 1),
    ("오늘 저녁 같이 먹자", 0),
    ("대출 한도 조회 무료", 1),
    ("회의 3시로 바뀜", 0),
    ("당첨 축하 100만원 클릭", 1),
    ("과제 제출 했어?", 0),
    ("최저 금리 대출 상담", 1),
    ("내일 도서관 갈래", 0),
    ("한정 특가 90% 쿠폰", 1),
    ("저녁 늦을 것 같아", 0),
    ("이벤트 당첨 확인 요망", 1),
    ("회의 자료 보냈어", 0),
    ("무료 체험 이벤트 7일", 1),
    ("오늘 수업 휴강이래", 0),
    ("지금 가입 특가 혜택", 1),
    ("내일 과제 같이 하자", 0),
    ("수익 보장 상담 클릭", 1),
    ("우산 챙겨 가", 0),
    ("쿠폰 만료 지금 확인", 1),
    ("도서관 자리 맡았어", 0),
]
df = pd.DataFrame(문자, columns=["내용", "스팸"])
df["숫자수"] = df["내용"].str.count(r"\d")
df["단어수"] = df["내용"].str.split().map(len)

# 워드클라우드 대신 빈도표
cv = CountVectorizer()
freq = np.asarray(cv.fit_transform(df["내용"]).sum(axis=0)).ravel()
print(pd.Series(freq, cv.get_feature_names_out()).nlargest(6))

tr, te = train_test_split(df, test_size=0.3, stratify=df["스팸"], random_state=2)

# 모델용은 train 으로 다시
tf = TfidfTransformer()
A = tf.fit_transform(cv.fit_transform(tr["내용"]))
B = tf.transform(cv.transform(te["내용"]))
A = hstack([A, tr[["숫자수", "단어수"]].values / 10]).tocsr()
B = hstack([B, te[["숫자수", "단어수"]].values / 10]).tocsr()

clf = LogisticRegression(C=5)
clf.fit(A, tr["스팸"])
print("정확도", clf.score(B, te["스팸"]))

w = pd.Series(clf.coef_[0][:-2], cv.get_feature_names_out()).sort_values()
print("스팸 단어", list(w.index[-3:]))
print("정상 단어", list(w.index[:3]))
print(te.assign(예측=clf.predict(B)))
