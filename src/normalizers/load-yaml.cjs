// The diff is synchronous, and few scans meet YAML: `require` starts the parser only for those that do.
module.exports = () => require('yaml');
