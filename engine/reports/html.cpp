#include "reports/html.h"

namespace rl::html {

namespace {

constexpr const char* kHead = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body{font:15px/1.55 Inter,system-ui,sans-serif;color:#1b1e28;background:#fff;max-width:960px;margin:40px auto;padding:0 24px}
h1{font-size:26px;margin-bottom:4px}h2{font-size:18px;margin-top:36px}h3{font-size:14px;margin:0}
table{border-collapse:collapse;margin:12px 0;font-size:14px}th,td{text-align:left;padding:5px 18px 5px 0;border-bottom:1px solid #e3e5ec}
th,.quiet{color:#5d6477;font-weight:500}svg{width:49%}
.review{border:1px solid #e3e5ec;border-radius:10px;padding:14px 18px;margin:12px 0;break-inside:avoid}.review p{margin:6px 0}
span[title]{border-radius:3px}*{print-color-adjust:exact}
)";

} // namespace

QString element(const QString& tag, const QString& text) {
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + ">\n";
}

QString quiet(const QString& text) {
    return element("p class=quiet", text);
}

QString page(const QString& title, const QString& body, const QString& style) {
    return kHead + style + "</style>" + element("title", title) + "</head><body>\n" + body + "</body></html>\n";
}

} // namespace rl::html
