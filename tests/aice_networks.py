"""A script, so that TensorFlow stays out of the tests' process: it sits the Keras questions of the
summary's paper in several ways, and prints the mistake behind each lost question."""

import json

if __name__ == "__main__":
    from aice_pool import sit
    from aice_summary import CURVES, LOADING, NETWORK, STEPS, summary_paper

    paper = summary_paper()
    before = {label: STEPS[label][1] for label in ("1", "2", "5", "6", "7", "8", "9")}

    def losses(answers):
        results = sit(paper, before | answers)
        return {label: result.mistake for label, result in results.items() if not result}

    def with_edit(right, slip):
        """The same edit in all three answers, as a candidate would carry it through."""
        answers = {"13": NETWORK, "14": LOADING, "15": CURVES}
        assert right in "".join(answers.values())
        return losses({label: code.replace(right, slip) for label, code in answers.items()})

    cases = {
        "summary": with_edit("", ""),
        "never saved": losses({"14": LOADING}),
        "last epoch saved": with_edit(", save_best_only=True", ""),
        "another file": with_edit("best.keras", "other.keras"),
        "not loaded": with_edit('load_model("best.keras")', "model"),
        # With one epoch, or by luck, the last model is the best and its predictions are right.
        "last model used": with_edit("best_model.predict", "model.predict"),
        "probabilities": with_edit(" > 0.5).astype(int)", ")"),
        "another metric": with_edit('["accuracy"]', '["mae"]'),
        "renamed history": losses(
            {
                "13": NETWORK.replace("history =", "hist ="),
                "15": CURVES.replace("history.history", "hist.history"),
            }
        ),
    }
    print(json.dumps(cases))
