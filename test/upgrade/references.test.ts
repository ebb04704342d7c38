import { expect, it } from 'vitest';
import { auditFiles, listed } from './audit.js';

const RESOURCES = `
resource "aws_eip" "one" {}
resource "aws_eip" "many" { count = 2 }
resource "aws_eip" "keyed" { for_each = toset(["a"]) }
resource "aws_verifiedpermissions_schema" "s" {}
`;
const withOutput = (value, more = '') => auditFiles(`${RESOURCES}${more}\noutput "o" {\n value = ${value}\n}`);

it.each([
  'aws_eip.one.vpc',
  'aws_eip.one["vpc"]',
  'aws_eip.many[0].vpc',
  'aws_eip.many.*.vpc',
  'aws_eip.keyed.a.vpc',
  'values(aws_eip.keyed)[*].vpc',
  'one(aws_eip.many[*].vpc)',
  '{ for name, eip in aws_eip.keyed : name => eip.vpc }',
  '[for eip in flatten([aws_eip.many, [aws_eip.many]]) : 1 if eip.vpc]',
  '(true ? aws_eip.many[0] : aws_eip.many[1]).vpc',
  '"%{ for eip in aws_eip.many }${eip.vpc}%{ endfor }"',
  'aws_verifiedpermissions_schema.s.definition.value',
])('finds %s', async (value) => expect(listed(await withOutput(value))).toEqual(['broken-reference output.o']));

it.each([
  'aws_eip.one.domain',
  'aws_eip.one',
  'aws_eip.one.tags.vpc',
  '{ vpc = aws_eip.one.id }.vpc',
  '[for aws_eip in [{ one = { vpc = 1 } }] : aws_eip.one.vpc]',
  '"aws_eip.one.vpc"',
  'aws_verifiedpermissions_schema.s.definition[*].value',
])('leaves %s alone', async (value) => expect(listed(await withOutput(value))).toEqual([]));

it('reports a read where it is written, not wherever its result goes', async () => {
  const result = await withOutput(
    '[local.flag, local.whole.vpc]',
    'locals {\n flag = aws_eip.one.vpc\n whole = aws_eip.many[0]\n}',
  );
  expect(listed(result)).toEqual(['broken-reference local.flag', 'broken-reference output.o']);
});

it('follows each, self and dynamic iterators', async () => {
  const result = await auditFiles(`${RESOURCES}
resource "aws_eip" "x" {
  for_each = aws_eip.keyed
  tags = { was = each.value.vpc }
  dynamic "rule" {
    for_each = aws_eip.many
    iterator = it
    content { on = it.value.vpc }
  }
  provisioner "local-exec" { command = self.vpc }
}`);
  expect(listed(result)).toEqual(
    ['provisioner[0].command', 'rule[0].on', 'tags'].map((path) => `broken-reference aws_eip.x ${path}`),
  );
});

it('follows a value that changes meaning to where it ends up, and no further', async () => {
  const result = await auditFiles({
    'main.tf': `resource "aws_instance" "app" { user_data = "x" }
locals { facts = { boot = upper(aws_instance.app.user_data), id = aws_instance.app.id } }
module "m" {
  source = "./m"
  facts  = local.facts
}
output "boot" { value = module.m.boot }
output "id" { value = module.m.id }`,
    'm/main.tf': `variable "facts" {}
resource "terraform_data" "d" { input = "\${var.facts.boot}!" }
output "boot" { value = var.facts.boot }
output "id" { value = var.facts.id }`,
  });
  expect(listed(result)).toEqual([
    'changed-value aws_instance.app user_data',
    'changed-value module.m.terraform_data.d input',
    'changed-value output.boot',
  ]);
});

it('ends on locals that depend on each other', async () => {
  expect(listed(await withOutput('local.a.vpc', 'locals {\n a = local.b\n b = local.a\n}'))).toEqual([]);
});

it('renames an attribute only in a reference that names its resource', async () => {
  const hcl =
    'data "aws_region" "r" {}\nlocals { r = data.aws_region.r }\noutput "a" { value = "é${data.aws_region.r.name}" }\noutput "b" { value = local.r.name }';
  const [direct, indirect] = (await auditFiles(hcl)).findings;
  expect(direct.fix.replacements).toEqual([
    { file: 'main.tf', start: { line: 3, column: 44 }, end: { line: 3, column: 48 }, text: 'region' },
  ]);
  expect([indirect.address, indirect.fix.replacements]).toEqual(['output.b', undefined]);
});
