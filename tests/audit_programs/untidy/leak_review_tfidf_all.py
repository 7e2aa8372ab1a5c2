# 리뷰 감성 분석 맛보기
import re
from collections import Counter
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.naive_bayes import MultinomialNB
from sklearn.model_selection import train_test_split

good = [
    "배송 빠르고 품질 좋아요!",
    "정말 만족 합니다",
    "가격 대비 최고",
    "색상 예쁘고 좋아요",
    "재구매 의사 있어요 만족",
    "포장 꼼꼼 배송 최고",
    "품질 만족 추천 해요",
    "사이즈 딱 맞고 좋아요",
    "선물용 추천 최고",
    "튼튼하고 가격 만족",
    "정말 편하고 좋아요 ㅎㅎ",
    "디자인 예쁘고 추천",
]
bad = [
    "배송 느리고 별로",
    "품질 최악 환불 원해요",
    "가격 대비 실망",
    "색상 다르고 별로 ㅠㅠ",
    "하루 만에 고장 최악",
    "포장 엉망 실망",
    "사이즈 작고 별로",
    "냄새 심해요 환불",
    "정말 실망 입니다",
    "마감 엉망 비추",
    "고장 나서 환불 했어요",
    "디자인 최악 비추",
]
df = pd.DataFrame({"text": good + bad, "label": [1] * len(good) + [0] * len(bad)})


def clean(s):
    s = re.sub("[^가-힣 ]", "", s)
    return " ".join(w for w in s.split() if w not in ("정말", "입니다", "합니다"))


df["text"] = df.text.apply(clean)
df["len"] = df.text.str.len()
print(df.groupby("label").len.mean())
print(Counter(" ".join(df.text).split()).most_common(8))

tfidf = TfidfVectorizer(min_df=2)
M = tfidf.fit_transform(df.text)  # leak
print(M.shape)

sel = SelectKBest(chi2, k=10)
M = sel.fit_transform(M, df.label)  # leak
print(tfidf.get_feature_names_out()[sel.get_support()])

x1, x2, y1, y2 = train_test_split(M, df.label, test_size=8, stratify=df.label, random_state=0)
nb = MultinomialNB().fit(x1, y1)
print("정확도", nb.score(x2, y2))

for s in ["배송 최고 좋아요", "완전 실망"]:
    print(s, nb.predict(sel.transform(tfidf.transform([clean(s)]))))
