"""Make a certificate for a TLS server on this machine."""

import ssl
import subprocess


def self_signed(folder, name):
    """Return a certificate's file and a server context for a name like "DNS:example.test"."""
    file = folder / "certificate.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", file]
    names = ["-subj", "/CN=test", "-addext", f"subjectAltName={name}"]
    made = subprocess.run(
        ["openssl", "req", "-x509", *key, *names], check=True, capture_output=True
    )
    file.write_bytes(file.read_bytes() + made.stdout)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return file, context
