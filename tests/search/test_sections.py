from bayesbook.render.markdown import to_html
from bayesbook.render.sections import Section, read_sections


def test_each_section_keeps_its_own_text_with_readable_formulas():
    prose = to_html(r"ভার $\frac{1}{n+2}$, বর্গ $x^2$, আর $a'$।" "\n\n$$\ny\n$$")
    html = (
        f'<html><main><section id="a"><h1>এক</h1>{prose}<button>চাপুন</button>'
        '<section id="b"><h2>দুই</h2><p>ক</p><p>খ</p></section></section></main></html>'
    )
    assert list(read_sections(html)) == [
        Section("b", "দুই", "এক", "ক খ"),
        Section("a", "এক", "", "ভার 1/(n+2), বর্গ x^2, আর a′।"),
    ]
