"""Whether a battlefield is fair: `appraise`.

    appraising  the question, and each side's figures
    spots       an even grid of spots, and which of them see which
    ways        the quickest and the most covered way from a zone to an objective
    result      `Appraisal` and its parts
    wording     whom the table favours, and the report in plain words

Other packages may import `appraising` and `result`.
"""
