import type { Places } from '../places.js';

/** Entries of maps whose keys and values are the user's data. */
export const USER_MAPS: Places = {
  '*': [
    '**.{tags,tags_all,*_tags,labels,*_labels,annotations,*_annotations,headers,*_headers,match_labels,node_selector}.**',
    '**.{variables,*_variables,env_vars,app_settings,substitutions,triggers,keepers,triggers_replace,secrets}.**',
    '{env,environment,data,binary_data,string_data,default_arguments,custom_metadata}.**',
    '**.{vars,*_vars,envs,*_env,*_secrets,dimensions,*_templates,query_params,query_parameters,custom_attributes}.**',
  ],
  'google_{compute,storage}_*': ['metadata.**'],
  '{aws,azurerm,openstack}_*': ['metadata.**'],
  kubernetes_manifest: ['{manifest,object}.{data,stringData}.**'],
  nomad_variable: ['items.**'],
  'aws_{cloudformation,servicecatalog}_*': ['parameters.**'],
};

/** Text that is stored, hashed or run byte for byte, so that any other spelling is another value. */
export const VERBATIM: Places = {
  '*': [
    '**.{user_data,user_data_base64,userdata,custom_data,cloud_init,cloud_config,*startup_script,script,inline}',
    '**.{*password,*passphrase,*secret,secret_string,secret_data,secret_binary,*token,plaintext*}',
    '**.{command,commands,args,arguments,entrypoint,entry_point,source_code,code,*regex,*regexp,prefix,*{key,name,path,filter}_prefix,*suffix}',
    '**.{env,environment,environment_variable,env_var,tag,label,header,custom_header,set,set_sensitive,secret}.{name,key,value}',
    '**.{message_body,response_body,request_body,search_string,sensitive_content}',
    '**.{*delimiter,*separator,script_contents,inline_code,*password_wo,*connection_string}',
    '**.{file,files,upload,custom_response_body,content_matchers}.{content,contents}',
  ],
  '{local,null,random,time,tls,archive,template,cloudinit,terraform}_*': ['**'],
  '*_{object,blob,file,secret,secret_version,variable,variable_set,parameter,kv,key_value,config_map,config_map_v1,tag,variable_string,configuration_key}':
    ['{content,content_base64,source_content,value,*_value,key,text,body,payload}'],
  '{consul_keys,consul_key_prefix,aws_lambda_invocation,aws_cloudfrontkeyvaluestore_key}': ['**'],
  aws_cloudwatch_event_target: ['input_transformer.input_template'],
  aws_appconfig_hosted_configuration_version: ['content'],
  google_cloud_scheduler_job: ['**.{body,data}', 'pubsub_target.attributes.**'],
};
