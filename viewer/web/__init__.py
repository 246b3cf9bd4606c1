"""The web page, which the server serves and which can also be saved as one file.

    page/       its TypeScript source, which is not installed; docs/page.md maps it
    static/     the bundle built from that source, and the HTML that loads it
    data/       tables, rulings, kinds of terrain and colours, as the plain data that the page draws
    offline     the page, a table and the rulings between its units, as one file

Other packages may import `offline.offline_page`, `offline.STATIC` (the folder of the bundle), and what `data` lists.
"""
